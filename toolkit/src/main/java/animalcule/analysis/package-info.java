/** Finds structure among the particles of any model. */
@NullMarked
package animalcule.analysis;

import org.jspecify.annotations.NullMarked;
