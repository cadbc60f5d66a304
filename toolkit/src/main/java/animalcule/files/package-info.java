/** Project files and tables on disk. */
@NullMarked
package animalcule.files;

import org.jspecify.annotations.NullMarked;
