/** The command line: a thin front end for batch jobs. */
@NullMarked
package animalcule.cli;

import org.jspecify.annotations.NullMarked;
