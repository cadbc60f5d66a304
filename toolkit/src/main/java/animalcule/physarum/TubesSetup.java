package animalcule.physarum;

import animalcule.core.BadInputException;
import animalcule.core.Origin;

/** A slime mold of tubes before it starts. Each method gives a changed copy. */
public final class TubesSetup extends DishSetup<Tubes, TubesSetup> {
    TubesSetup(String name, String description) {
        super(TubesModel.INSTANCE, name, description);
    }

    private TubesSetup(TubesSetup other, Origin origin, DishPlan plan) {
        super(other, origin, plan);
    }

    public TubesSetup spacing(double cells) {
        return set("spacing", cells);
    }

    public TubesSetup inflow(double flow) {
        return set("inflow", flow);
    }

    public TubesSetup gamma(double exponent) {
        return set("gamma", exponent);
    }

    public TubesSetup timestep(double time) {
        return set("timestep", time);
    }

    @Override
    public Tubes start() {
        Lattice lattice = TubesParameters.lattice(settings());
        double spacing = settings().get(TubesParameters.SPACING);
        Mesh.requireRoom(lattice, spacing);
        Dish dish = plan.lay(lattice);
        if (dish.map().length > 0) {
            throw new BadInputException("Tubes feel no map, so their maze can have no ^ or !.");
        }
        return new Tubes(origin(), dish, Mesh.of(dish, spacing, seed()));
    }

    @Override
    TubesSetup with(Origin origin, DishPlan changed) {
        return new TubesSetup(this, origin, changed);
    }

    @Override
    Origin closedOrigin() {
        return origin();
    }
}
