/** Models that users write in a notebook cell: particles with a heading, traits of their own, and a rule for one step. */
@NullMarked
package animalcule.own;

import org.jspecify.annotations.NullMarked;
