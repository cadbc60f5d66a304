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
import java.util.stream.Collectors;

/** Pieces of HTML. Users' text enters only through {@link #text}. */
final class Html {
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
        Path here = Path.of("").toAbsolutePath();
        Path path = file.path().toAbsolutePath().normalize();
        if (!path.startsWith(here)) {
            return text(file.toString());
        }
        String address = Streams.stream(here.relativize(path))
                .map(part -> UrlEscapers.urlPathSegmentEscaper().escape(part.toString()))
                .collect(Collectors.joining("/"));
        return "Saved <a href=\"./" + attribute(address) + "\" target=\"_blank\">"
                + text(file.path().toString()) + "</a> (" + Numbers.bytes((double) file.bytes()) + ")";
    }

    /** As HTML, since exports drop outputs of the type image/gif. */
    static String embedded(Clip clip, String afterCaption) throws IOException {
        Path path = clip.file().path();
        return "<div><img alt=\"" + attribute(clip.caption()) + "\" src=\"data:image/"
                + AtomicFile.format(path, "gif", "png")
                + ";base64," + Base64.getEncoder().encodeToString(Files.readAllBytes(path)) + "\"><br><small>"
                + text(clip.caption()) + afterCaption + "</small></div>";
    }
}
