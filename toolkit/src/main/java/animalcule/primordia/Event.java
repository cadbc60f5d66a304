package animalcule.primordia;

import animalcule.core.Scene;
import org.jspecify.annotations.Nullable;

/**
 * A kill, or a new body.
 *
 * @param step the one that it happened in, counting from 1
 * @param subject the victim, or the first with that body
 * @param killer null for a new body
 */
record Event(
        long step,
        Scene.Point place,
        Clan subject,
        @Nullable Clan killer) {
    static final int MOST_KEPT = 40;

    String words() {
        return killer == null
                ? "A new body, " + subject.breed.name() + ": " + subject.breed.change()
                : killer.breed.name() + " kills " + subject.breed.name();
    }
}
