/** Pictures and charts. The painter knows scenes, and never a model. */
@NullMarked
package animalcule.render;

import org.jspecify.annotations.NullMarked;
