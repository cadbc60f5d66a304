/** PRIMORDIA: organisms with designed bodies and evolving brains, in a pool of sugar and mineral. */
@NullMarked
package animalcule.primordia;

import org.jspecify.annotations.NullMarked;
