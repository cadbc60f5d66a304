package animalcule.physarum;

import animalcule.core.Angles;
import animalcule.core.Look;
import animalcule.core.Numbers;
import animalcule.core.Rgb;
import animalcule.core.Scene;
import animalcule.render.Picture;
import com.google.common.primitives.Floats;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Draws the rule for one agent: its three sensors over the trail, and the turn that follows. */
final class SensorDiagram {
    private static final List<Scene.Key> SENSORS = List.of(
            new Scene.Key("left", 0x56b4e9), new Scene.Key("front", 0xffffff), new Scene.Key("right", 0xf490c8));
    private static final Scene.Key TURNED = new Scene.Key("after the turn", 0x3ddc97);
    private static final int SIDE = 420;

    private SensorDiagram() {}

    /** The mold is the diagram's own. */
    static Picture of(Physarum mold, int id) {
        Agents agents = mold.agents();
        Scene.Point place = agents.place(id);
        int heading = agents.heading()[id];
        Rule rule = Rule.of(mold.census().trails.frame, mold.settings());
        float[] felt = felt(mold, agents, id, rule);
        int side = PhysarumScalarKernel.side(felt[0], felt[1], felt[2], 1);
        boolean random = side != PhysarumScalarKernel.side(felt[0], felt[1], felt[2], -1);

        double offset = mold.settings().get(PhysarumParameters.SENSOR_OFFSET);
        double size = Math.max(offset, 2);
        int angle = Angles.fromDegrees(mold.settings().get(PhysarumParameters.SENSOR_ANGLE));
        List<Scene.Shape> shapes = new ArrayList<>();
        for (int i = 0; i < SENSORS.size(); i++) {
            Scene.Point sensor = place.toward(heading + (i - 1) * angle, offset);
            shapes.add(new Scene.Line(
                    List.of(place, sensor), Rgb.OPAQUE | SENSORS.get(i).rgb(), 1.5));
            shapes.add(new Scene.Polygon(
                    sensor.circle(size / 16, 24), Rgb.OPAQUE | SENSORS.get(i).rgb()));
        }
        for (int way : random ? List.of(-1, 1) : List.of(side)) {
            shapes.add(new Scene.Line(
                    place.arrow(heading + way * rule.rotation(), 0.6 * size), Rgb.OPAQUE | TURNED.rgb(), 3.5));
        }
        shapes.add(new Scene.Polygon(place.circle(size / 10, 24), Rgb.OPAQUE | TURNED.rgb()));

        String caption = "left " + Numbers.rounded(felt[0], 3) + ", front " + Numbers.rounded(felt[1], 3) + ", right "
                + Numbers.rounded(felt[2], 3) + " · "
                + (random
                        ? "turns to a random side"
                        : side == 0 ? "goes straight on" : side < 0 ? "turns left" : "turns right");
        return new Picture(
                look -> mold.scene(look)
                        .covered(
                                shapes,
                                Stream.concat(SENSORS.stream(), Stream.of(TURNED))
                                        .toList()),
                Look.of(mold.model())
                        .size(SIDE, SIDE)
                        .center(place.x(), place.y())
                        .set("zoom", SIDE / (2.8 * size))
                        .set("exposure", 0.35),
                "Agent " + id,
                () -> caption);
    }

    /** Left, front and right, by the engine's own means. */
    private static float[] felt(Physarum mold, Agents agents, int id, Rule rule) {
        Trails trails = mold.census().trails;
        Arrays.stream(trails.layers).forEach(trails.frame::wrap);
        Flock alone = new Flock(
                new Agents(
                        new int[] {agents.x()[id]},
                        new int[] {agents.y()[id]},
                        new int[] {agents.heading()[id]},
                        new int[1]),
                0);
        Block block = new Block(0);
        PhysarumKernel kernel = new PhysarumScalarKernel();
        kernel.face(alone, 0, 1, block);
        kernel.probe(alone, 0, 1, rule, block);
        float[] mixed = new float[trails.frame.size()];
        new Medium(trails, mold.census().dish, mold.origin()).mix(agents.species()[id], mixed, 0, mixed.length);
        return Floats.toArray(Stream.of(Block.LEFT, Block.FRONT, Block.RIGHT)
                .map(sensor -> PhysarumScalarKernel.appeal(mixed[block.slots[sensor]], rule))
                .toList());
    }
}
