package animalcule.primordia;

import animalcule.core.Angles;
import animalcule.core.Look;
import animalcule.core.Parameter;
import animalcule.core.Rgb;
import animalcule.core.Scene;
import animalcule.core.Viewport;
import animalcule.render.FamilyColors;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Describes a pool as a scene. */
final class PrimordiaLook {
    enum Coloring {
        LINEAGE,
        SPECIES,
        TEAM
    }

    static final Parameter<Coloring> COLORS =
            Parameter.choice("colors", Coloring.LINEAGE, "What a body's hue tells; its brightness tells its energy");
    static final Parameter<Boolean> PLAIN =
            Parameter.flag("plain", "Draw bodies as bare discs, with no parts or markers");
    static final List<Parameter<?>> PARAMETERS = List.of(COLORS, PLAIN);

    private static final int SUGAR = 0x1f8a45;
    private static final int MINERAL = 0x2447b8;
    private static final int HALO = 0xffd75e;

    /** The amounts at which sugar and mineral show at half their full color. */
    private static final float SOME_SUGAR = 0.9f;

    private static final float SOME_MINERAL = 3;
    private static final int TINTS = 32;
    private static final int ENERGY_LEVELS = 4;
    private static final double LEAST_PIXELS_FOR_PARTS = 3;

    /** In a larger crowd small parts only blur, and take far longer to draw than a tick takes. */
    private static final int CROWD = 2500;

    private static final double LEAST_PIXELS_FOR_PARTS_IN_A_CROWD = 6;

    private static final int BURST_TICKS = 30;
    private static final int HALO_TICKS = 300;
    private static final int MOST_KEYS = 10;

    private PrimordiaLook() {}

    static int color(int index) {
        return FamilyColors.INKS.get(index % FamilyColors.INKS.size());
    }

    static Scene scene(Pool pool, long step, Look look) {
        Viewport view = Viewport.of(pool.torus, look);
        int count = pool.organisms.size();
        double largest = pool.organisms.stream()
                .mapToDouble(organism -> organism.breed.body.radius())
                .max()
                .orElse(1);
        Scene.Discs discs =
                new Scene.Discs(new float[count], new float[count], new int[count], 2 * largest, new float[count]);
        List<Scene.Shape> under = new ArrayList<>();
        List<Scene.Shape> over = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Organism organism = pool.organisms.get(i);
            float radius = organism.breed.body.radius();
            int hue = color(key(organism.clan, look.get(COLORS)));
            discs.x()[i] = organism.x;
            discs.y()[i] = organism.y;
            discs.sizes()[i] = (float) (radius / largest);
            discs.rgb()[i] = shade(hue, organism, look.background());
            if (!look.get(PLAIN) && view.shows(organism.x, organism.y, BodyDrawing.REACH * radius)) {
                if (radius * view.zoom()
                        >= (count > CROWD ? LEAST_PIXELS_FOR_PARTS_IN_A_CROWD : LEAST_PIXELS_FOR_PARTS)) {
                    BodyDrawing drawing = new BodyDrawing(organism, hue, discs.rgb()[i], view.zoom(), step);
                    under.addAll(drawing.under);
                    over.addAll(drawing.over);
                }
                mark(pool, organism, step, over);
            }
        }
        pool.events.stream()
                .filter(event -> !look.get(PLAIN) && event.killer() != null && step - event.step() < BURST_TICKS)
                .forEach(kill -> over.add(burst(kill, step)));
        return new Scene(
                pool.torus,
                Optional.of(chemicals(pool, look.background())),
                under,
                discs,
                over,
                inks(look.background()),
                legend(pool, look.get(COLORS)));
    }

    static int shade(int hue, Organism organism, int background) {
        int level = (int) Math.min(
                ENERGY_LEVELS - 1, ENERGY_LEVELS * organism.energy / (Phenotype.RIPE * organism.breed.capacity));
        return Rgb.mix(background, hue, (organism.breed.body.camouflage() ? 0.4 : 1) * brightness(level));
    }

    private static double brightness(int level) {
        return 0.46 + 0.54 * level / (ENERGY_LEVELS - 1);
    }

    private static int key(Clan clan, Coloring coloring) {
        return switch (coloring) {
            case LINEAGE -> clan.lineage.id() - 1;
            case SPECIES -> clan.breed.id;
            case TEAM -> clan.breed.team;
        };
    }

    /** A line to its prey, a ring while it is hurt, and a halo on the first of a new body. */
    private static void mark(Pool pool, Organism organism, long step, List<Scene.Shape> shapes) {
        double radius = organism.breed.body.radius();
        if (organism.attackedAt > Math.max(0, step - Inspector.RECENT)) {
            pool.find(organism.prey)
                    .ifPresent(prey -> shapes.add(new Scene.Line(
                            List.of(
                                    organism.place(),
                                    new Scene.Point(
                                            organism.x + pool.torus.x().offset(organism.x, prey.x),
                                            organism.y + pool.torus.y().offset(organism.y, prey.y))),
                            Rgb.OPAQUE | BodyDrawing.WEAPON,
                            1.6)));
        }
        if (organism.hurtAt > Math.max(0, step - Inspector.RECENT)) {
            shapes.add(
                    new Scene.Line(organism.place().circle(1.25 * radius, 20), Rgb.OPAQUE | BodyDrawing.WEAPON, 1.4));
        }
        if (organism.breed.first == organism.self.id && step - organism.self.born < HALO_TICKS) {
            shapes.add(new Scene.Line(organism.place().circle(1.7 * radius, 24), Rgb.OPAQUE | HALO, 1.8));
        }
    }

    private static Scene.Shape burst(Event kill, long step) {
        double radius = kill.subject().breed.body.radius() * (1.2 + 1.5 * (step - kill.step()) / BURST_TICKS);
        return new Scene.Line(
                IntStream.rangeClosed(0, 16)
                        .mapToObj(i ->
                                kill.place().toward(Angles.fromDegrees(22.5 * i), i % 2 == 0 ? radius : radius / 2))
                        .toList(),
                Rgb.OPAQUE | BodyDrawing.WEAPON,
                1.2);
    }

    private static Scene.Raster chemicals(Pool pool, int background) {
        int[] tints = IntStream.range(0, TINTS * TINTS)
                .map(i -> tint(background, (double) (i % TINTS) / TINTS, (double) (i - i % TINTS) / TINTS / TINTS))
                .toArray();
        return new Scene.Raster(
                pool.grid,
                pool.grid,
                (column, row) -> tints[
                        level(pool.mineral.rows[row][column], SOME_MINERAL) * TINTS
                                + level(pool.sugar.rows[row][column], SOME_SUGAR)]);
    }

    private static int level(float amount, float half) {
        return Math.min(TINTS - 1, (int) (TINTS * amount / (amount + half)));
    }

    private static int tint(int background, double sugar, double mineral) {
        return Rgb.mix(Rgb.mix(background, MINERAL, mineral), SUGAR, sugar);
    }

    private static List<Integer> inks(int background) {
        List<Integer> inks = new ArrayList<>(BodyDrawing.INKS);
        inks.add(HALO);
        FamilyColors.INKS.forEach(hue -> IntStream.range(0, ENERGY_LEVELS)
                .forEach(level -> inks.add(Rgb.mix(background, hue, brightness(level)))));
        for (int sugar = 0; sugar < 12; sugar++) {
            for (int mineral = 0; mineral < 14; mineral++) {
                inks.add(tint(background, sugar / 12.0, mineral / 16.0));
            }
        }
        return inks;
    }

    private static List<Scene.Key> legend(Pool pool, Coloring coloring) {
        SortedMap<Integer, String> names = new TreeMap<>();
        pool.register.clans.stream()
                .filter(clan -> clan.alive > 0)
                .forEach(clan -> names.put(
                        key(clan, coloring),
                        switch (coloring) {
                            case LINEAGE ->
                                clan.lineage.id() + " " + clan.lineage.founder().name();
                            case SPECIES -> clan.breed.name();
                            case TEAM -> pool.register.teams.get(clan.breed.team);
                        }));
        List<Scene.Key> legend = new ArrayList<>();
        if (names.size() <= MOST_KEYS) {
            names.forEach((key, name) -> legend.add(new Scene.Key(name, color(key))));
        }
        legend.addAll(List.of(new Scene.Key("sugar", SUGAR), new Scene.Key("mineral", MINERAL)));
        return legend;
    }
}
