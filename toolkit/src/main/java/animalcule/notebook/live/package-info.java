/** The live view: the kernel's half of one generic widget. The page's half is among the resources. */
@NullMarked
package animalcule.notebook.live;

import org.jspecify.annotations.NullMarked;
