package animalcule.arena;

import animalcule.core.Progress;

/** Takes an arena through its windows, and lets the strategies that play in this process have their turns. */
final class Clock {
    /** How long a window waits for a player who has left. */
    private static final long GRACE_NANOS = 5_000_000_000L;

    private static final long BEAT_NANOS = 50_000_000;

    private final Game game;
    private final Timing timing;
    private final Runnable strategies;

    Clock(Game game, Timing timing, Runnable strategies) {
        this.game = game;
        this.timing = timing;
        this.strategies = strategies;
    }

    /** Returns when the match is over. It holds the game's lock only while it acts. */
    void run() throws InterruptedException {
        awaitPlayers();
        try (Progress progress = Progress.begin("Playing", timing.matchTicks())) {
            while (!game.locked(game::isOver)) {
                long opened = System.nanoTime();
                long first = game.pool.steps();
                strategies.run();
                game.lock.lockInterruptibly();
                try {
                    requireOpen();
                    playWindow(opened, first);
                    game.openNextWindow();
                } finally {
                    game.lock.unlock();
                }
                progress.advance(game.pool.steps() - first);
            }
        }
    }

    private void awaitPlayers() throws InterruptedException {
        game.lock.lockInterruptibly();
        try {
            while (game.seats.isEmpty()) {
                game.changed.await();
            }
            long left = (long) (1e9 * timing.joinWaitSeconds());
            while (!game.started && left > 0) {
                left = game.changed.awaitNanos(left);
            }
            if (!game.started) {
                game.start();
            }
        } finally {
            game.lock.unlock();
        }
    }

    private void playWindow(long opened, long first) throws InterruptedException {
        boolean running = timing.realTime() && game.window > 0;
        double nanos = 1e9 * timing.seconds(game.window);
        while (System.nanoTime() - opened < nanos && !game.isOver() && (running || !allAreDone())) {
            var unused = game.changed.awaitNanos((long) Math.min(BEAT_NANOS, nanos - (System.nanoTime() - opened)));
            requireOpen();
            if (running) {
                game.runUntil(first
                        + (long) (timing.windowTicks() * Math.min(1, (System.nanoTime() - opened) / nanos)));
            }
        }
        if (running || !timing.realTime()) {
            // To the next whole window, should a stop have cut the last one short.
            game.runUntil((first / timing.windowTicks() + 1) * timing.windowTicks());
        }
    }

    /** With nobody there but bots, a window lasts its time, so that players can come back. */
    private boolean allAreDone() {
        return (game.seats.stream().anyMatch(seat -> seat.done && !seat.isBot)
                        || game.seats.stream().allMatch(seat -> seat.done))
                && game.seats.stream()
                        .allMatch(seat ->
                                seat.done || (!seat.connected && System.nanoTime() - seat.leftAt > GRACE_NANOS));
    }

    /** A strategy may have swallowed the interrupt that closing sends. */
    private void requireOpen() throws InterruptedException {
        if (game.closed) {
            throw new InterruptedException();
        }
    }
}
