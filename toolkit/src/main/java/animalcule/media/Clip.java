package animalcule.media;

import animalcule.core.SavedFile;
import animalcule.core.Simulation;

/**
 * An animation that has been filmed.
 *
 * @param end the filmed copy at its last frame, to measure or go on from
 */
public record Clip(SavedFile file, String caption, Simulation end) {

    @Override
    public String toString() {
        return file.toString();
    }
}
