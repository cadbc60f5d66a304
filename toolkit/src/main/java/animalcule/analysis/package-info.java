/** Neighbors, clusters, individuals and their family trees in any model, and statistics over runs. */
@NullMarked
package animalcule.analysis;

import org.jspecify.annotations.NullMarked;
