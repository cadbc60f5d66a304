package animalcule.physarum;

import animalcule.core.BadInputException;
import animalcule.core.Matrix;
import animalcule.core.Model;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Origin;
import animalcule.core.Settings;
import animalcule.core.UserPath;
import animalcule.files.MatrixFile;
import animalcule.files.NumberFile;
import animalcule.files.Rows;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import tech.tablesaw.api.Table;

/** A slime mold of agents before it starts. Each method gives a changed copy. */
public final class PhysarumSetup extends DishSetup<Physarum, PhysarumSetup> {
    /** Makes the agents once the dish and the species are settled. */
    private final BiFunction<Origin, Dish, Agents> agents;

    PhysarumSetup(String name, String description) {
        super(PhysarumModel.INSTANCE, name, description);
        agents = PhysarumSetup::inoculated;
    }

    private PhysarumSetup(PhysarumSetup other, Origin origin, DishPlan plan, BiFunction<Origin, Dish, Agents> agents) {
        super(other, origin, plan);
        this.agents = agents;
    }

    /** Walls for edges, which otherwise meet. */
    public PhysarumSetup closed() {
        return set("closed", true);
    }

    public PhysarumSetup count(long agents) {
        return set("count", agents);
    }

    /** Agents for each open cell, in place of a count. */
    public PhysarumSetup population(double share) {
        return set("population", share);
    }

    /** A population takes the place of an earlier count. */
    @Override
    public PhysarumSetup set(String parameter, Object value) {
        Origin changed = origin().with(parameter, value);
        return with(
                Names.same(parameter, PhysarumParameters.POPULATION.name())
                        ? changed.with("count", PhysarumParameters.AUTO)
                        : changed);
    }

    public PhysarumSetup species(int count) {
        return set("species", count);
    }

    /** "uniform", "disk" or "ring". */
    public PhysarumSetup layout(String layout) {
        return set("layout", layout);
    }

    public PhysarumSetup sensorAngle(double degrees) {
        return set("sensor_angle", degrees);
    }

    public PhysarumSetup sensorOffset(double cells) {
        return set("sensor_offset", cells);
    }

    public PhysarumSetup rotation(double degrees) {
        return set("rotation", degrees);
    }

    public PhysarumSetup decay(double share) {
        return set("decay", share);
    }

    public PhysarumSetup exclusion(boolean oneToACell) {
        return set("exclusion", oneToACell);
    }

    /** A pattern, such as "rivals", for the present number of species. */
    public PhysarumSetup matrix(String pattern) {
        return set("matrix", pattern);
    }

    /** Also sets the number of species, and their names if the matrix has any. */
    public PhysarumSetup matrix(Matrix matrix) {
        return with(origin().with(matrix));
    }

    /** Attracts or repels by a table of x, y and a value from −1 to 1, a row for each cell that does. */
    public PhysarumSetup map(Table table) {
        return with(plan.map(Rows.of(table, DishPlan.MAP_LAYOUT)));
    }

    /** As {@link #map(Table)} from a CSV file, or from an image in which white attracts and black repels. */
    public PhysarumSetup map(String file) {
        return input("map", UserPath.of(file));
    }

    /** Starts from a table with the columns x, y and heading, and perhaps species, in place of the count and the layout. */
    public PhysarumSetup particles(Table table) {
        return particles(Rows.of(table, Agents.LAYOUT), UnaryOperator.identity());
    }

    /** As {@link #particles(Table)}, from a CSV file. */
    public PhysarumSetup particles(String file) {
        return input("particles", UserPath.of(file));
    }

    @Override
    public PhysarumSetup input(String name, Path file) {
        Model.Input input = model().input(name);
        if (input.equals(Model.Input.MATRIX)) {
            return matrix(MatrixFile.read(file));
        }
        return input.equals(Model.Input.PARTICLES)
                ? particles(NumberFile.read(file, Agents.LAYOUT), refusal -> refusal.in(file))
                : super.input(name, file);
    }

    @Override
    public Physarum start() {
        Physarum.requireRoom(settings(), 0);
        Dish dish = plan.lay(PhysarumParameters.lattice(settings()));
        Agents made = agents.apply(origin(), dish);
        return new Physarum(
                origin(),
                dish,
                made,
                Trails.blank(Frame.of(dish.lattice(), settings()), settings().get(PhysarumParameters.SPECIES.count)));
    }

    @Override
    PhysarumSetup with(Origin origin, DishPlan changed) {
        return new PhysarumSetup(this, origin, changed, agents);
    }

    @Override
    Origin closedOrigin() {
        return origin().with("closed", true);
    }

    private PhysarumSetup particles(Rows rows, UnaryOperator<BadInputException> blame) {
        return new PhysarumSetup(this, origin().with("count", rows.count()), plan, (start, dish) -> {
            try {
                if (count(start.settings(), dish) != rows.count()
                        || start.settings().get(PhysarumParameters.LAYOUT)
                                != settings().get(PhysarumParameters.LAYOUT)) {
                    throw new BadInputException("count, population and layout cannot be set, since a table gives the "
                            + Numbers.counted(rows.count(), "agent") + ".");
                }
                return Agents.of(rows, start.matrix().names(), dish);
            } catch (BadInputException refusal) {
                throw blame.apply(refusal);
            }
        });
    }

    private static Agents inoculated(Origin start, Dish dish) {
        return start.settings()
                .get(PhysarumParameters.LAYOUT)
                .place(dish, count(start.settings(), dish), start.settings(), start.seed());
    }

    private static int count(Settings settings, Dish dish) {
        long count = settings.get(PhysarumParameters.COUNT) instanceof Integer given
                ? given
                : Math.round(settings.get(PhysarumParameters.POPULATION) * dish.openCells());
        Physarum.requireRoom(settings, count);
        return (int) count;
    }
}
