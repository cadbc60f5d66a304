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

/**
 * Steps the flocks and the trails that it is given, in place, and allocates nothing in doing so.
 *
 * <p>Reading agents and trail from memory takes as long as all else. So with one plain trail, a step leaves its turns and
 * its spreading to the next, which does them just ahead of its moves: all is then read once. {@link #finish} does them at once.
 */
final class PhysarumEngine {
    /** An agent stays near its tile for about this many steps. */
    private static final int STEPS_BETWEEN_SORTS = 40;

    /** A smaller trail stays in the cache, in whatever order it is read. */
    private static final int LEAST_SORTED_CELLS = 100_000;

    /** Less work than this is not worth a thread. A cell is about an eighth of an agent's work. */
    private static final int LEAST_AGENTS_EACH = 8192;

    private static final int LEAST_CELLS_EACH = 8 * LEAST_AGENTS_EACH;
    /** Few agents are farther than this below the others of their block. */
    private static final int ROWS_AHEAD = 64;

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

    private final boolean sorts;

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
    private float[] felt;
    private long bounceKey;
    private long sideKey;
    private boolean owing;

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
        sorts = agentParts > 1 || frame.lattice().cells() >= LEAST_SORTED_CELLS;
        spare = new float[frame.size()];
        flock = flocks.get(0);
        layer = spare;
        felt = spare;
        moveFreely = inBlocks(this::moveFreely);
        tryMoves = inBlocks(this::tryMoves);
        settle = inBlocks(this::settle);
        sense = inBlocks(this::sense);
    }

    void step(long step) {
        long stepKey = CounterRandom.derive(seed, step);
        sortIfDue();
        moveAndDeposit(stepKey);
        sideKey = key(stepKey, Draw.SIDE);
        owing = medium.isPlain();
        if (owing) {
            beginSpreading(0);
        } else {
            senseAndTurn();
            spreadAndFade();
        }
        if (removalsPerDraw > 0) {
            remove(key(stepKey, Draw.REMOVAL));
        }
    }

    /** To be called before the headings or the trail are read, or anything is changed. */
    void finish() {
        if (owing) {
            Workers.run(agentParts, sense);
            Workers.run(rowParts, spread);
            owing = false;
        }
    }

    private void sortIfDue() {
        if (sorts && stepsToSort-- == 0) {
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
        bounceKey = key(stepKey, Draw.BOUNCE);
        for (int species = 0; species < flocks.size(); species++) {
            flock = flocks.get(species);
            layer = trails.layers[species];
            drawBands();
            Workers.run(agentParts, traffic == null ? moveFreely : settle);
            for (int part = 0; part < agentParts; part++) {
                Block block = blocks[part];
                spreadUpTo(block.endRow, block);
            }
            for (Block block : blocks) {
                addUp(block.spilled.elements(), 0, block.spilled.size(), 0, frame.size(), block);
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
        for (int part = 0, row = 0; part < agentParts; part++) {
            Block block = blocks[part];
            block.firstRow = row;
            row = part + 1 == agentParts
                    ? frame.lattice().height()
                    : Math.max(row, flock.row(flock.boundary(part + 1, agentParts)));
            block.endRow = row;
            block.readyRow = owing ? block.firstRow : row;
        }
    }

    private void move(int from, int count, int part) {
        if (owing) {
            sense(from, count, part);
        }
        kernel.face(flock, from, count, blocks[part]);
        kernel.move(flock, from, count, rule, blocks[part]);
    }

    private void moveFreely(int from, int count, int part) {
        Block block = blocks[part];
        move(from, count, part);
        kernel.locate(flock, from, count, frame, block.slots, 0);
        deposit(from, count, block.slots, 0, block);
    }

    private void tryMoves(int from, int count, int part) {
        Traffic moves = Objects.requireNonNull(traffic);
        moves.beforeMove(kernel, flock, from, count);
        move(from, count, part);
        kernel.locate(flock, from, count, frame, moves.slots, moves.first(flock) + from);
        if (medium.isWalled()) {
            moves.stopAtWalls(flock, from, count, medium.open);
        }
    }

    private void settle(int from, int count, int part) {
        Traffic moves = Objects.requireNonNull(traffic);
        moves.turnBack(flock, from, count, bounceKey, blocks[part].slots);
        deposit(from, count, moves.slots, moves.first(flock) + from, blocks[part]);
    }

    private void deposit(int from, int count, int[] slots, int at, Block block) {
        spreadUpTo(sorts ? Math.min(flock.row(from), flock.row(from + count - 1)) + ROWS_AHEAD : block.endRow, block);
        // The blocked deposit in the corner of the margin, which is the first thread's, and is wiped afterward.
        addUp(
                slots,
                at,
                count,
                block.equals(blocks[0]) ? Frame.NOWHERE : frame.slot(0, block.firstRow),
                frame.slot(0, block.readyRow),
                block);
    }

    private void spreadUpTo(int row, Block block) {
        for (; block.readyRow < Math.min(row, block.endRow); block.readyRow++) {
            spreadRow(block.readyRow, block);
        }
    }

    /** All deposits are equal, so their order does not change a sum. The loop calls nothing, so that the JIT unrolls it. */
    private void addUp(int[] slots, int from, int count, int low, int high, Block block) {
        float[] trail = layer;
        float amount = rule.deposit();
        int[] missed = block.missed;
        int misses = 0;
        for (int i = from; i < from + count; i++) {
            int slot = slots[i];
            if (slot >= low && slot < high) {
                trail[slot] += amount;
            } else {
                missed[misses++] = slot;
            }
        }
        block.spilled.addElements(block.spilled.size(), missed, 0, misses);
    }

    private void senseAndTurn() {
        felt = spare;
        for (int species = 0; species < flocks.size(); species++) {
            flock = flocks.get(species);
            Workers.run(rowParts, mix);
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
        block.fetched = flock.fetch(from, count);
        kernel.face(flock, from, count, block);
        kernel.probe(flock, from, count, rule, block);
        gather(felt, block.slots, count, block.felt);
        kernel.turn(flock, from, count, rule, sideKey, block);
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
            beginSpreading(i);
            Workers.run(rowParts, spread);
        }
    }

    /** The layer as it was felt is kept, and another array takes its place, to be filled from it. */
    private void beginSpreading(int index) {
        felt = trails.layers[index];
        layer = spare;
        trails.layers[index] = layer;
        spare = felt;
    }

    private void spread(int part) {
        int height = frame.lattice().height();
        for (int row = Workers.boundary(part, rowParts, height);
                row < Workers.boundary(part + 1, rowParts, height);
                row++) {
            spreadRow(row, blocks[part]);
        }
    }

    private void spreadRow(int row, Block block) {
        kernel.spread(felt, row, rule, medium.open, medium.openAt(row), block, layer);
    }

    private void remove(long removalKey) {
        finish();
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
