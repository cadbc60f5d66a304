package animalcule.cli;

import animalcule.core.BadInputException;
import animalcule.notebook.JupyterFolders;
import animalcule.notebook.KernelSpec;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "install-kernel",
        sortOptions = false,
        description =
                "Install the Jupyter kernel \"Java (Animalcule)\". By default it goes into the active conda environment.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class InstallKernelCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Option(
            names = "--prefix",
            paramLabel = "DIR",
            description = "Install under DIR/share/jupyter, such as /usr/local for all users.")
    @Nullable
    Path prefix;

    @Option(names = "--user", description = "Install for this user, in every environment.")
    boolean user;

    @Option(
            names = "--ijava",
            paramLabel = "JAR",
            description = "IJava's jar. Default: that of the installed IJava kernel.")
    @Nullable
    Path ijava;

    @Option(
            names = "--heap",
            paramLabel = "SIZE",
            description = "Each kernel's memory, such as 1500m. Default: 60%% of the machine's or container's.")
    @Nullable
    String heap;

    @Override
    public Integer call() throws URISyntaxException, IOException, InterruptedException {
        JupyterFolders folders = JupyterFolders.ofThisMachine();
        Path kernels = kernels(folders);
        if (ijava != null && !Files.isRegularFile(ijava)) {
            throw new BadInputException("--ijava: there is no file " + ijava + ".");
        }
        Path ownJar = Path.of(
                Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        KernelSpec spec =
                new KernelSpec(ownJar, ijava != null ? ijava : folders.findIJava(kernels), Optional.ofNullable(heap));
        Path folder = spec.install(kernels);
        command.commandLine()
                .getErr()
                .println("Installed the kernel in " + folder
                        + (spec.archiveClasses(folder)
                                ? ""
                                : ". This Java cannot archive classes, so it starts a second later."));
        return 0;
    }

    private Path kernels(JupyterFolders folders) {
        if (user && prefix != null) {
            throw new BadInputException("Give --user or --prefix, not both.");
        }
        if (prefix != null) {
            return JupyterFolders.kernelsUnder(prefix);
        }
        return user
                ? folders.userKernels()
                : folders.activeKernels()
                        .orElseThrow(() -> new BadInputException(
                                "No conda environment is active. Say where to install, with --user or --prefix."));
    }
}
