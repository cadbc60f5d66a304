package animalcule.bench;

import animalcule.core.Kernel;
import animalcule.core.Simulation;
import animalcule.particlelife.ParticleLifeSetup;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One shot of a fixed number of steps, since a step's cost depends on how far the soup has grown. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class StepBenchmark {
    @Param
    public Workload workload;

    @Param({"1", "2"})
    public int threads;

    @Param
    public Kernel kernel;

    /** A file, in place of the workload's own matrix. */
    @Param("")
    public String matrix;

    private Callable<Simulation> steps;

    @Setup
    public void grow() {
        var setup = matrix.isEmpty() || !(workload.setup instanceof ParticleLifeSetup)
                ? workload.setup
                : workload.setup.input("matrix", Path.of(matrix));
        Simulation soup = setup.start().threads(threads).kernel(kernel).step(workload.warmup);
        steps = () -> soup.step(workload.steps);
    }

    @Benchmark
    public Simulation steps() throws Exception {
        return Allocation.of(steps);
    }
}
