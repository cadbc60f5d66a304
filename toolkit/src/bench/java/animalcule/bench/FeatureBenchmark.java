package animalcule.bench;

import animalcule.core.Simulation;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** One feature on one world. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 100, timeUnit = TimeUnit.MILLISECONDS)
public class FeatureBenchmark {
    @Param
    public Feature feature;

    @Param
    public Specimen specimen;

    private Simulation world;
    private Path folder;
    private Callable<?> work;

    @Setup(Level.Iteration)
    public void makeReady() throws IOException {
        world = specimen.fresh();
        folder = Files.createTempDirectory("animalcule-");
        work = feature.job.on(world, folder);
    }

    @Setup(Level.Invocation)
    public void step() {
        world.step();
    }

    @Benchmark
    public Object use() throws Exception {
        return Allocation.of(work);
    }

    @TearDown(Level.Iteration)
    public void tidy() throws IOException {
        MoreFiles.deleteRecursively(folder);
    }
}
