package animalcule.primordia;

import animalcule.core.Names;
import animalcule.core.Origin;
import animalcule.core.Parameter;
import animalcule.core.Preset;
import animalcule.core.Settings;
import animalcule.core.UserPath;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A pool before it starts. Each method gives a changed copy. */
public final class PrimordiaSetup extends Preset<Primordia, PrimordiaSetup> {
    /** Empty for Driftwhips. */
    private final List<Genome> genomes;

    /** The parameters that follow the seed. */
    private final Set<String> drawn;

    PrimordiaSetup(String name, String description) {
        super(PrimordiaModel.INSTANCE, name, description);
        genomes = List.of();
        drawn = Set.of();
    }

    private PrimordiaSetup(PrimordiaSetup other, Origin origin, List<Genome> genomes, Set<String> drawn) {
        super(other, origin);
        this.genomes = genomes;
        this.drawn = drawn;
    }

    /** These are released at the start, in place of Driftwhips. Each is a team of its own. */
    public PrimordiaSetup genomes(Genome... given) {
        return genomes(List.of(given));
    }

    public PrimordiaSetup genomes(List<Genome> given) {
        return new PrimordiaSetup(this, origin(), List.copyOf(given), drawn);
    }

    /** How many of each genome. */
    public PrimordiaSetup founders(int count) {
        return set("founders", count);
    }

    /** With nothing alive until you release it. */
    public PrimordiaSetup empty() {
        return founders(0);
    }

    /** "off", "colony" or "individual". */
    public PrimordiaSetup combat(String mode) {
        return set("combat", mode);
    }

    public Combat combat() {
        return settings().get(PrimordiaParameters.COMBAT);
    }

    public PrimordiaSetup bodyEvolution(double chance) {
        return set("body_evolution", chance);
    }

    /** Takes its name and all the world's parameters from a world file. */
    public PrimordiaSetup world(String file) {
        return input("world", UserPath.of(file));
    }

    @Override
    public PrimordiaSetup input(String name, Path file) {
        if (model().input(name).equals(PrimordiaModel.GENOME)) {
            return genomes(Stream.concat(
                            genomes.stream(),
                            Stream.of(GenomeJson.read(file, settings().get(PrimordiaParameters.COMBAT))))
                    .toList());
        }
        WorldFile world = WorldFile.read(file);
        // That name would have a restart draw another world.
        String title = world.name().equals(PrimordiaPresets.RANDOM) ? world.name() + " (file)" : world.name();
        Origin origin = new Origin(model(), title, overlay(settings(), world.settings(), parameter -> true), seed(), 0);
        return new PrimordiaSetup(new PrimordiaSetup(world.name(), world.description()), origin, genomes, Set.of());
    }

    @Override
    public PrimordiaSetup set(String parameter, Object value) {
        Origin changed = origin().with(parameter, value);
        return new PrimordiaSetup(
                this, changed, genomes, Set.copyOf(Sets.filter(drawn, name -> !Names.same(name, parameter))));
    }

    @Override
    public Map<String, Object> fixedSettings() {
        return new LinkedHashMap<>(Maps.filterKeys(settings().toMap(), name -> !drawn.contains(name)));
    }

    @Override
    public Primordia start() {
        PrimordiaParameters.requireFood(settings());
        Primordia started = new Primordia(origin(), Pool.filled(settings(), seed()));
        started.founding()
                .releaseFirst(
                        genomes.isEmpty() ? List.of(StockGenomes.DRIFTWHIP) : genomes,
                        settings().get(PrimordiaParameters.FOUNDERS));
        return started;
    }

    /** A new seed draws anew whatever is still as the old one drew it. */
    @Override
    protected PrimordiaSetup with(Origin changed) {
        if (drawn.isEmpty() || changed.seed() == seed()) {
            return new PrimordiaSetup(this, changed, genomes, drawn);
        }
        Settings old = PrimordiaPresets.draw(seed());
        Settings redrawn = overlay(
                changed.settings(),
                PrimordiaPresets.draw(changed.seed()),
                parameter -> drawn.contains(parameter.name())
                        && changed.settings().get(parameter).equals(old.get(parameter)));
        return new PrimordiaSetup(this, changed.with(redrawn), genomes, drawn);
    }

    PrimordiaSetup drawn() {
        Settings world = PrimordiaPresets.draw(seed());
        return new PrimordiaSetup(
                this,
                origin().with(overlay(settings(), world, parameter -> true)),
                genomes,
                world.toMap().keySet());
    }

    private static Settings overlay(Settings settings, Settings world, Predicate<Parameter<?>> taken) {
        Settings changed = settings;
        for (Parameter<?> parameter : world.parameters()) {
            changed = taken.test(parameter) ? changed.with(parameter.name(), world.get(parameter)) : changed;
        }
        return changed;
    }
}
