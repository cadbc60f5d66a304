package animalcule.notebook;

import animalcule.core.AtomicFile;
import animalcule.core.Numbers;
import animalcule.core.SavedFile;
import animalcule.media.Clip;
import com.google.common.collect.Streams;
import com.google.common.html.HtmlEscapers;
import com.google.common.net.UrlEscapers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Pieces of HTML. Users' text enters only through {@link #text}. */
final class Html {
    /** Of a still picture and the widget after it, shows the widget if it is live and otherwise the picture. */
    private static final String STILL_OR_LIVE = """
   <style>
   .jp-OutputArea-child:has(.animalcule-still):has(+ .jp-OutputArea-child .animalcule-live),
   .jp-OutputArea-child:has(.animalcule-still) + .jp-OutputArea-child:not(:has(.animalcule-live)) { display: none; }
   </style>""";

    private Html() {}

    /** Dollar signs and backslashes each get an element of their own, or JupyterLab would typeset between them. */
    static String text(String text) {
        return attribute(text).replaceAll("[$\\\\]", "<span>$0</span>");
    }

    private static String attribute(String text) {
        return HtmlEscapers.htmlEscaper().escape(text);
    }

    /** A link, if the file is in or below the notebook's folder, where Jupyter can serve it. */
    static String link(SavedFile file) {
        return address(file)
                .map(address -> "Saved <a href=\"" + address + "\" target=\"_blank\">"
                        + text(file.path().toString()) + "</a> (" + Numbers.bytes((double) file.bytes()) + ")")
                .orElse(text(file.toString()));
    }

    /** As HTML, since exports drop outputs of the type image/gif. */
    static String embedded(Clip clip, String afterCaption) throws IOException {
        String data = (isVideo(clip) ? "video/" : "image/") + format(clip) + ";base64,"
                + Base64.getEncoder()
                        .encodeToString(Files.readAllBytes(clip.file().path()));
        return player(clip, "data:" + data, afterCaption);
    }

    /** A video still plays in place, from its file, since a browser fetches only what it needs of one. */
    static String linked(Clip clip) {
        return address(clip.file())
                .filter(address -> isVideo(clip))
                .map(address -> player(clip, address, " · " + link(clip.file())))
                .orElse(link(clip.file()) + ": too large to show in the notebook.");
    }

    static String still(Encoded image, String caption) {
        return STILL_OR_LIVE + "<div class=\"animalcule-still\"><img alt=\"" + attribute(caption)
                + "\" src=\"data:" + image.type() + ";base64," + image.base64() + "\"><br><small>"
                + text(caption) + " · a still picture of the live view</small></div>";
    }

    private static String player(Clip clip, String source, String afterCaption) {
        String label = attribute(clip.caption());
        return "<div>"
                + (isVideo(clip)
                        ? "<video controls loop muted playsinline style=\"max-width:100%\" title=\"" + label
                                + "\" src=\"" + source + "\"></video>"
                        : "<img alt=\"" + label + "\" src=\"" + source + "\">")
                + "<br><small>" + text(clip.caption()) + afterCaption + "</small></div>";
    }

    private static Optional<String> address(SavedFile file) {
        Path here = Path.of("").toAbsolutePath();
        Path path = file.path().toAbsolutePath().normalize();
        if (!path.startsWith(here)) {
            return Optional.empty();
        }
        return Optional.of(attribute(Streams.stream(here.relativize(path))
                .map(part -> UrlEscapers.urlPathSegmentEscaper().escape(part.toString()))
                .collect(Collectors.joining("/", "./", ""))));
    }

    private static boolean isVideo(Clip clip) {
        return List.of("mp4", "webm").contains(format(clip));
    }

    private static String format(Clip clip) {
        return AtomicFile.format(clip.file().path(), "gif", "png", "mp4", "webm");
    }
}
