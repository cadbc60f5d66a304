package animalcule.studies;

import animalcule.render.Figure;
import java.util.List;
import java.util.Map;

/**
 * One model's part of the scorecard.
 *
 * @param method paragraphs of Markdown
 * @param figures by the names of their files, without an ending
 */
record Chapter(List<Claim> claims, String method, Map<String, Illustration> figures) {

    record Illustration(String description, Figure figure) {}
}
