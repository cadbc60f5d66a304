package animalcule.analysis;

import org.jspecify.annotations.Nullable;

/** A body that is followed from one sighting to the next. It is no individual until it has lasted: until then it has no life. */
final class Track {
    final @Nullable Track source;
    final long firstSeen;

    final Streak absent = new Streak();
    final Streak touching = new Streak();
    Trail trail = new Trail();
    Body body;

    /** The steps that it has spent on its own, since it was last missed. */
    long timeAlone;

    /** The present one. A division starts a new life on the same track. */
    @Nullable
    Life life;

    boolean ended;

    /** The source is the track that most of its particles came from. */
    Track(@Nullable Track source, long firstSeen, Body body) {
        this.source = source;
        this.firstSeen = firstSeen;
        this.body = body;
    }

    /** The nearest of its sources that has a life. */
    @Nullable
    Track parent() {
        Track parent = source;
        while (parent != null && parent.life == null) {
            parent = parent.source;
        }
        return parent;
    }

    /** Ends without ever having had a life: it was part of what it came from all along. */
    void rejoin() {
        Track whole = source != null && !source.ended ? source : parent();
        if (whole != null) {
            whole.trail.include(trail, firstSeen, Long.MAX_VALUE);
        }
    }

    /** Gives its life, and its past before a step, to another track. */
    void handOver(Track heir, long step) {
        trail.exchange(heir.trail, step);
        Trail own = heir.trail;
        heir.trail = trail;
        heir.life = life;
        trail = own;
        life = null;
    }

    /** Whether this has only just broken off the other. */
    boolean isFragmentOf(Track other) {
        return life == null && (other.equals(source) || other.equals(parent()));
    }
}
