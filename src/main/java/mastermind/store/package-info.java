/**
 * This package stores saves, settings and statistics in files. A fault is reported and the program goes on. Nothing
 * that a user stored is overwritten without having been read.
 */
@NullMarked
package mastermind.store;

import org.jspecify.annotations.NullMarked;
