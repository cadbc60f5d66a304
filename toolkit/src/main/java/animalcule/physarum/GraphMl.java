package animalcule.physarum;

import animalcule.core.AtomicFile;
import animalcule.core.Numbers;
import animalcule.core.SavedFile;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.AttributeType;
import org.jgrapht.nio.DefaultAttribute;
import org.jgrapht.nio.graphml.GraphMLExporter;

/** Writes a network for Gephi, NetworkX, igraph and the like. */
final class GraphMl {
    private GraphMl() {}

    static SavedFile save(Graph<Network.Node, Network.Edge> graph, Path file) {
        GraphMLExporter<Network.Node, Network.Edge> exporter = new GraphMLExporter<>(node -> "n" + node.id());
        exporter.setEdgeIdProvider(edge -> "e" + edge.id());
        Stream.of("kind", "name")
                .forEach(name ->
                        exporter.registerAttribute(name, GraphMLExporter.AttributeCategory.NODE, AttributeType.STRING));
        Stream.of("x", "y")
                .forEach(name ->
                        exporter.registerAttribute(name, GraphMLExporter.AttributeCategory.NODE, AttributeType.DOUBLE));
        Stream.of("length", "thickness")
                .forEach(name ->
                        exporter.registerAttribute(name, GraphMLExporter.AttributeCategory.EDGE, AttributeType.DOUBLE));
        exporter.setVertexAttributeProvider(node -> Map.of(
                "kind", DefaultAttribute.createAttribute(node.kind()),
                "name", DefaultAttribute.createAttribute(node.name()),
                "x", number(node.x()),
                "y", number(node.y())));
        exporter.setEdgeAttributeProvider(
                edge -> Map.of("length", number(edge.length()), "thickness", number(edge.thickness())));
        return AtomicFile.write(file, out -> {
            StringWriter text = new StringWriter();
            exporter.exportGraph(graph, text);
            out.write(text.toString().getBytes(StandardCharsets.UTF_8));
        });
    }

    private static Attribute number(double value) {
        return new DefaultAttribute<>(Numbers.exact(value), AttributeType.DOUBLE);
    }
}
