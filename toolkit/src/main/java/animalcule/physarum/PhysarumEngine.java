package animalcule.physarum;

import animalcule.core.CounterRandom;
import animalcule.core.Kernel;
import animalcule.core.Origin;
import animalcule.core.Workers;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Steps the flocks and the trails that it is given, in place, and allocates nothing in doing so. */
final class PhysarumEngine {
    /** An agent stays near its tile for about this many steps. */
    private static final int STEPS_BETWEEN_SORTS = 40;

    /** A smaller trail stays in the cache, in whatever order it is read. */
    private static final int LEAST_SORTED_CELLS = 100_000;

    /** Less work than this is not worth a thread. A cell is about an eighth of an agent's work. */
    private static final int LEAST_AGENTS_EACH = 8192;

    private static final int LEAST_CELLS_EACH = 8 * LEAST_AGENTS_EACH;
    private static final int SLOTS_MIXED_AT_ONCE = 2048;

    /** What a step draws random numbers for. */
    private enum Draw {
        ORDER,
        BOUNCE,
        SIDE,
        REMOVAL
    }

    private interface BlockWork {
        void on(int from, int count, int part);
    }

    private final List<Flock> flocks;
    private final Trails trails;
    private final Frame frame;
    private final Medium medium;
    private final Rule rule;
    private final PhysarumKernel kernel;
    private final long seed;
    private final long removalsPerDraw;
    private final @Nullable Traffic traffic;
    private final Block[] blocks;
    private final int agentParts;
    private final int rowParts;

    /** The first slot that each thread deposits in. */
    private final int[] bands;

    private final IntConsumer moveFreely;
    private final IntConsumer tryMoves;
    private final IntConsumer settle;
    private final IntConsumer mix = this::mix;
    private final IntConsumer sense;
    private final IntConsumer spread = this::spread;

    /** What is felt while the agents sense, and then each trail's next values. */
    private float[] spare;

    private int[] newIds = {};
    private int stepsToSort;

    // What the threads are working on.
    private Flock flock;
    private float[] layer;
    private long key;

    PhysarumEngine(List<Flock> flocks, Trails trails, Dish dish, Origin origin, Kernel wanted, int threads) {
        this.flocks = flocks;
        this.trails = trails;
        frame = trails.frame;
        medium = new Medium(trails, dish, origin);
        rule = Rule.of(frame, origin.settings());
        kernel = PhysarumKernel.of(wanted);
        seed = origin.seed();
        removalsPerDraw = (long) (origin.settings().get(PhysarumParameters.REMOVAL) * 0x1p32);
        boolean exclusion = origin.settings().get(PhysarumParameters.EXCLUSION);
        traffic = exclusion || medium.isWalled() ? new Traffic(frame, flocks, exclusion) : null;
        agentParts = Math.max(1, Math.min(threads, count() / flocks.size() / LEAST_AGENTS_EACH));
        rowParts = Math.max(
                1,
                Math.min(threads, frame.lattice().cells() / (agentParts > 1 ? LEAST_AGENTS_EACH : LEAST_CELLS_EACH)));
        blocks = Stream.generate(() -> new Block(frame.lattice().width()))
                .limit(Math.max(agentParts, rowParts))
                .toArray(Block[]::new);
        bands = new int[agentParts + 1];
        spare = new float[frame.size()];
        flock = flocks.get(0);
        layer = spare;
        moveFreely = inBlocks(this::moveFreely);
        tryMoves = inBlocks(this::tryMoves);
        settle = inBlocks(this::settle);
        sense = inBlocks(this::sense);
    }

    void step(long step) {
        long stepKey = CounterRandom.derive(seed, step);
        sortIfDue();
        moveAndDeposit(stepKey);
        senseAndTurn(stepKey);
        spreadAndFade();
        if (removalsPerDraw > 0) {
            remove(key(stepKey, Draw.REMOVAL));
        }
    }

    private void sortIfDue() {
        if ((agentParts > 1 || frame.lattice().cells() >= LEAST_SORTED_CELLS) && stepsToSort-- == 0) {
            for (int species = 0; species < flocks.size(); species++) {
                flocks.get(species).sort(frame.lattice());
            }
            if (traffic != null) {
                traffic.reordered();
            }
            stepsToSort = STEPS_BETWEEN_SORTS - 1;
        }
    }

    private void moveAndDeposit(long stepKey) {
        if (traffic != null) {
            for (int species = 0; species < flocks.size(); species++) {
                flock = flocks.get(species);
                Workers.run(agentParts, tryMoves);
            }
            traffic.takeTurns(key(stepKey, Draw.ORDER));
        }
        key = key(stepKey, Draw.BOUNCE);
        for (int species = 0; species < flocks.size(); species++) {
            flock = flocks.get(species);
            layer = trails.layers[species];
            drawBands();
            Workers.run(agentParts, traffic == null ? moveFreely : settle);
            for (Block block : blocks) {
                deposit(block.spilled.elements(), 0, block.spilled.size(), 0, frame.size(), block);
                block.spilled.clear();
            }
            layer[Frame.NOWHERE] = 0;
        }
        medium.feed();
        for (float[] each : trails.layers) {
            frame.wrap(each);
        }
    }

    /** Each thread gets the rows where most of its agents are. Any other division would give the same sums. */
    private void drawBands() {
        for (int part = 1; part < agentParts; part++) {
            int first = flock.boundary(part, agentParts);
            bands[part] = Math.max(bands[part - 1], flock.count == 0 ? 0 : frame.slotAt(0, flock.y[first]));
        }
        bands[agentParts] = frame.size();
    }

    private void moveFreely(int from, int count, int part) {
        Block block = blocks[part];
        kernel.face(flock, from, count, block);
        kernel.move(flock, from, count, rule, block);
        kernel.locate(flock, from, count, frame, block.slots, 0);
        deposit(block.slots, 0, count, bands[part], bands[part + 1], block);
    }

    private void tryMoves(int from, int count, int part) {
        Traffic moves = Objects.requireNonNull(traffic);
        moves.beforeMove(kernel, flock, from, count);
        kernel.face(flock, from, count, blocks[part]);
        kernel.move(flock, from, count, rule, blocks[part]);
        kernel.locate(flock, from, count, frame, moves.slots, moves.first(flock) + from);
        if (medium.isWalled()) {
            moves.stopAtWalls(flock, from, count, medium.open);
        }
    }

    private void settle(int from, int count, int part) {
        Traffic moves = Objects.requireNonNull(traffic);
        moves.turnBack(flock, from, count, key, blocks[part].slots);
        deposit(moves.slots, moves.first(flock) + from, count, bands[part], bands[part + 1], blocks[part]);
    }

    /** All deposits are equal, so their order does not change a sum. */
    private void deposit(int[] slots, int from, int count, int low, int high, Block block) {
        float[] trail = layer;
        float amount = rule.deposit();
        for (int i = from; i < from + count; i++) {
            int slot = slots[i];
            if (slot >= low && slot < high) {
                trail[slot] += amount;
            } else if (slot != Frame.NOWHERE) {
                block.spilled.add(slot);
            }
        }
    }

    private void senseAndTurn(long stepKey) {
        key = key(stepKey, Draw.SIDE);
        for (int species = 0; species < flocks.size(); species++) {
            flock = flocks.get(species);
            layer = medium.isPlain() ? trails.layers[0] : spare;
            if (!medium.isPlain()) {
                Workers.run(rowParts, mix);
            }
            Workers.run(agentParts, sense);
        }
    }

    private void mix(int part) {
        int end = Workers.boundary(part + 1, rowParts, spare.length);
        for (int from = Workers.boundary(part, rowParts, spare.length); from < end; from += SLOTS_MIXED_AT_ONCE) {
            medium.mix(flock.species, spare, from, Math.min(end, from + SLOTS_MIXED_AT_ONCE));
        }
    }

    private void sense(int from, int count, int part) {
        Block block = blocks[part];
        kernel.face(flock, from, count, block);
        kernel.probe(flock, from, count, rule, block);
        gather(layer, block.slots, count, block.felt);
        kernel.turn(flock, from, count, rule, key, block);
    }

    private static void gather(float[] trail, int[] slots, int count, float[] felt) {
        for (int i = 0; i < count; i++) {
            felt[Block.FRONT + i] = trail[slots[Block.FRONT + i]];
            felt[Block.LEFT + i] = trail[slots[Block.LEFT + i]];
            felt[Block.RIGHT + i] = trail[slots[Block.RIGHT + i]];
        }
    }

    private void spreadAndFade() {
        for (int i = 0; i < trails.layers.length; i++) {
            layer = trails.layers[i];
            Workers.run(rowParts, spread);
            trails.layers[i] = spare;
            spare = layer;
        }
    }

    private void spread(int part) {
        int height = frame.lattice().height();
        for (int row = Workers.boundary(part, rowParts, height);
                row < Workers.boundary(part + 1, rowParts, height);
                row++) {
            kernel.spread(layer, row, rule, medium.open, medium.openAt(row), blocks[part], spare);
        }
    }

    private void remove(long removalKey) {
        int count = count();
        newIds = IntArrays.ensureCapacity(newIds, count);
        int kept = 0;
        for (int id = 0; id < count; id++) {
            newIds[id] = Integer.toUnsignedLong(Rule.draw(id, removalKey)) < removalsPerDraw ? -1 : kept++;
        }
        for (int species = 0; species < flocks.size() && kept < count; species++) {
            Flock each = flocks.get(species);
            for (int i = 0; i < each.count && traffic != null; i++) {
                if (newIds[each.id[i]] < 0) {
                    traffic.vacate(frame.slotAt(each.x[i], each.y[i]));
                }
            }
            each.renumber(newIds);
        }
        if (traffic != null && kept < count) {
            traffic.reordered();
        }
    }

    private int count() {
        int count = 0;
        for (int species = 0; species < flocks.size(); species++) {
            count += flocks.get(species).count;
        }
        return count;
    }

    private IntConsumer inBlocks(BlockWork work) {
        return part -> {
            int end = flock.boundary(part + 1, agentParts);
            for (int from = flock.boundary(part, agentParts); from < end; from += Block.SIZE) {
                work.on(from, Math.min(Block.SIZE, end - from), part);
            }
        };
    }

    @SuppressWarnings("EnumOrdinal") // Any distinct numbers will do, and the golden hashes pin these.
    private static long key(long stepKey, Draw purpose) {
        return CounterRandom.derive(stepKey, purpose.ordinal());
    }
}
