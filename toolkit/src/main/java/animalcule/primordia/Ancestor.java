package animalcule.primordia;

import org.jspecify.annotations.Nullable;

/** What is remembered of an organism. Only descendants point to it, so a branch that dies out is forgotten by itself. */
final class Ancestor {
    static final long ALIVE = -1;

    final int id;

    /** 0 for a founder. */
    final int parentId;

    final Clan clan;
    final int generation;
    final long born;
    long died = ALIVE;

    /** The parent, or an earlier ancestor if those between have been {@link Ancestry#thin thinned} out. */
    @Nullable
    Ancestor above;

    Ancestor(int id, int parentId, Clan clan, int generation, long born) {
        this.id = id;
        this.parentId = parentId;
        this.clan = clan;
        this.generation = generation;
        this.born = born;
    }
}
