/** PRIMORDIA for several players: matches, their three doors (Java, TCP and MCP), and tournaments. */
@NullMarked
package animalcule.arena;

import org.jspecify.annotations.NullMarked;
