package animalcule.core;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;

/** Writes a file beside its place and then moves it there, so that a failure or a stop never harms what was there. */
public final class AtomicFile {

    /** Writes a file's bytes. It need not close the stream. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Writes a file's bytes in any order. */
    public interface SeekableContent {
        void writeTo(FileChannel out) throws IOException;
    }

    private static final Pattern STREAM = Pattern.compile("/dev/std\\w+|/(dev|proc/\\w+)/fd/\\d+");

    private AtomicFile() {}

    /** Creates missing folders on the way. */
    public static SavedFile write(Path file, Content content) {
        return isDevice(file)
                ? writeToDevice(file, content)
                : writeSeekable(file, channel -> writeOpen(Channels.newOutputStream(channel), content));
    }

    /** For a format that goes back to fill in its header, which no pipe allows. */
    public static SavedFile writeSeekable(Path file, SeekableContent content) {
        try {
            Path target = prepare(file);
            if (isDevice(file)) {
                throw new IOException("this format needs an ordinary file");
            }
            Path draft = target.resolveSibling(".animalcule-" + UUID.randomUUID() + ".part");
            try {
                writeDraft(draft, content);
                keepPermissions(target, draft);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
            return new SavedFile(file, Files.size(target));
        } catch (IOException failure) {
            throw failed(file, failure);
        }
    }

    /** Throws now if the file could not be written later, so that no long run is lost to a mistyped path. */
    public static void requireWritable(Path file) {
        try {
            prepare(file);
        } catch (IOException failure) {
            throw BadInputException.cannot("write", file, failure);
        }
    }

    /** The file's ending in lower case, which must be one of {@code formats}. */
    public static String format(Path file, String... formats) {
        String ending =
                com.google.common.io.Files.getFileExtension(file.toString()).toLowerCase(Locale.ROOT);
        if (!List.of(formats).contains(ending)) {
            throw new BadInputException(file + ": the name must end in ." + String.join(" or .", formats));
        }
        return ending;
    }

    /** The place to write: a link's target, in a folder that exists. */
    private static Path prepare(Path file) throws IOException {
        Path target = Files.isRegularFile(file) ? file.toRealPath() : file.toAbsolutePath();
        Path folder = target.getParent();
        if (folder == null || Files.isDirectory(target)) {
            throw new IOException("it is a folder");
        }
        if (!Files.isDirectory(folder)) {
            if (Files.exists(folder)) {
                throw new IOException(folder.getFileName() + " is not a folder");
            }
            Files.createDirectories(folder);
        }
        if (!Files.isWritable(Files.exists(target) ? target : folder)) {
            throw new AccessDeniedException(file.toString());
        }
        return target;
    }

    private static void writeDraft(Path draft, SeekableContent content) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            content.writeTo(channel);
            channel.force(false);
        }
    }

    /** A pipe or a device must be added to and never replaced, even when /dev/stdout leads to an ordinary file. */
    private static boolean isDevice(Path file) {
        return Files.exists(file)
                && (!Files.isRegularFile(file)
                        || STREAM.matcher(file.toAbsolutePath().toString()).matches());
    }

    private static SavedFile writeToDevice(Path file, Content content) {
        requireWritable(file);
        try (OutputStream device = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
            writeOpen(device, content);
        } catch (IOException failure) {
            throw failed(file, failure);
        }
        return new SavedFile(file, 0);
    }

    private static BadInputException failed(Path file, IOException failure) {
        StoppedException.throwIfInterrupted(); // A stop closes the channel.
        return BadInputException.cannot("write", file, failure);
    }

    private static void writeOpen(OutputStream sink, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(sink, 1 << 16) {
            @Override
            public void close() throws IOException {
                flush(); // Libraries close what they are given, but the bytes have yet to be forced to disk.
            }
        }) {
            content.writeTo(out);
        }
    }

    private static void keepPermissions(Path old, Path draft) throws IOException {
        if (Files.exists(old)
                && old.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(old));
        }
    }
}
