/** Runs any simulation and records it. */
@NullMarked
package animalcule.experiment;

import org.jspecify.annotations.NullMarked;
