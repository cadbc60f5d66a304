package animalcule.primordia;

import animalcule.core.Focus;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import com.google.common.base.Joiner;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says in words what one organism does, senses and decides. */
final class Inspector {
    /** A fight is still news after this many ticks. */
    static final int RECENT = 8;

    /** An output below this is as good as none. */
    private static final double SLIGHT = 0.05;

    private Inspector() {}

    static Focus.Sight sight(Pool pool, Organism organism, Combat combat, long step) {
        Scent scent = new Scent(pool, combat);
        scent.renew();
        Minds mind = new Minds(pool, scent);
        mind.think(List.of(organism), 0, 1);
        Breed breed = organism.breed;
        List<Part> sensors = breed.genome.sensors();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("does", activity(pool, organism, step));
        facts.put(
                "senses",
                sensors.isEmpty()
                        ? "nothing"
                        : IntStream.range(0, sensors.size())
                                .mapToObj(i -> Parameter.text(breed.reads[i]) + " "
                                        + Numbers.rounded(Math.rint(1000 * mind.read(organism, i)) / 1000, 2) + " "
                                        + side(sensors.get(i).value()))
                                .collect(Collectors.joining(", ")));
        facts.put("decides", decision(breed.topSpeed > 0 ? mind.outputs[0] : 0, mind.outputs[1]));
        facts.put("energy", Numbers.rounded(organism.energy, 3) + " of " + Numbers.rounded(breed.capacity, 3));
        facts.put(
                "material",
                Numbers.rounded(organism.material, 2) + ", and a child takes "
                        + Numbers.rounded(breed.body.childMaterial(), 2));
        facts.put("age", Numbers.counted(step - organism.self.born, "tick"));
        facts.put("generation", Numbers.grouped(organism.self.generation));
        facts.put("lineage", organism.clan.lineage.id() + ", of " + pool.register.teams.get(breed.team));
        facts.put("body", Joiner.on(", ").join(breed.genome.parts));
        return new Focus.Sight(
                breed.name() + " no. " + organism.self.id, organism.x, organism.y, breed.body.radius(), facts);
    }

    private static String activity(Pool pool, Organism organism, long step) {
        Breed breed = organism.breed;
        List<String> acts = new ArrayList<>();
        if (organism.attackedAt > Math.max(0, step - RECENT)) {
            acts.add("attacks "
                    + pool.find(organism.prey)
                            .map(prey -> prey.breed.name() + " no. " + prey.self.id)
                            .orElse("prey, which is now dead"));
        }
        if (organism.foe != null && organism.hurtAt > step - RECENT) {
            acts.add("is hurt by " + organism.foe.breed.name());
        }
        acts.add(organism.speed > SLIGHT * breed.topSpeed ? "swims" : "rests");
        acts.add(
                organism.self.born == step
                        ? "has just come into the world"
                        : organism.ate > breed.upkeep + Phenotype.MOVE_COST * organism.speed
                                ? "eats more than it spends"
                                : organism.ate > 0 ? "eats less than it spends" : "eats nothing");
        if (organism.energy >= Phenotype.RIPE * breed.capacity) {
            acts.add(
                    organism.material < breed.body.childMaterial()
                            ? "waits for mineral to divide"
                            : "is ready to divide");
        }
        return String.join(", ", acts);
    }

    private static String decision(float thrust, float turn) {
        return (thrust < SLIGHT ? "to stay" : "to swim at " + Math.round(100 * thrust) + "%")
                + (Math.abs(turn) < SLIGHT
                        ? ", and not to turn"
                        : ", and to turn " + (turn < 0 ? "left" : "right") + " at " + Math.round(100 * Math.abs(turn))
                                + "%");
    }

    private static String side(float degrees) {
        return Math.abs(degrees) < 10
                ? "ahead"
                : Math.abs(degrees) > 170 ? "behind" : degrees < 0 ? "on the left" : "on the right";
    }
}
