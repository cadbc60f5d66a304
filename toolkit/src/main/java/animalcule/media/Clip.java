package animalcule.media;

import animalcule.core.SavedFile;
import animalcule.core.Simulation;
import tech.tablesaw.api.Table;

/**
 * An animation that has been filmed.
 *
 * @param end the filmed copy at its last frame, to measure or go on from
 * @param table the step of each frame, and the measurements that were recorded or charted
 */
public record Clip(SavedFile file, String caption, Simulation end, Table table) {

    /** The same film in another file. */
    public Clip movedTo(SavedFile other) {
        return new Clip(other, caption, end, table);
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
