/** Protocols that use a particular model. */
@NullMarked
package animalcule.studies;

import org.jspecify.annotations.NullMarked;
