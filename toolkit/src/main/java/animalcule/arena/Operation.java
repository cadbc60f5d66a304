package animalcule.arena;

import com.google.common.collect.ImmutableList;

/** What a player can ask for. */
enum Operation {
    HELLO("", "name"),
    CATALOG("Every part, limit and cost formula, the world and the rules. Read it first."),
    SUBMIT_GENOME("Registers a genome as a species of yours, and gives its id and phenotype.", "genome"),
    RELEASE(
            "Spends budget to put founders of one of your species into the pool, as a new lineage.",
            "species",
            "count"),
    OBSERVE("Your budget, your lineages and your first organisms, and the pool's totals.", "limit"),
    STEP("In a sandbox: runs the world for some ticks, or until a subscription comes true.", "ticks"),
    SUBSCRIBE(
            "In a sandbox: ends a step at population_below or population_above (lineage and value), extinct (lineage) or tick (value).",
            "event",
            "lineage",
            "value"),
    UNSUBSCRIBE("Removes a subscription.", "id"),
    REPORT("How each of your lineages has fared since your last report, with notes on what holds it back."),
    END_TURN("In an arena: you are done with this window. Answers with the scoreboard when the next one opens.");

    final String help;

    /** With none, any are ignored. */
    final ImmutableList<String> fields;

    Operation(String help, String... fields) {
        this.help = help;
        this.fields = ImmutableList.copyOf(fields);
    }

    /** Whether it can change what a replay has to redo. */
    boolean isMove() {
        return this == HELLO || this == SUBMIT_GENOME || this == RELEASE;
    }
}
