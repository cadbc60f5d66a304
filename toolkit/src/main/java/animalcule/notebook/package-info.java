/** What a notebook sees: the verbs, how values show themselves, and the kernel's installation. */
@NullMarked
package animalcule.notebook;

import org.jspecify.annotations.NullMarked;
