/** The published experiments on each model, and the scorecard of our values against theirs. */
@NullMarked
package animalcule.studies;

import org.jspecify.annotations.NullMarked;
