/** Why a conversation failed, found without a judge. Labels never change a reward. */
@NullMarked
package dev.parley.engine.label;

import org.jspecify.annotations.NullMarked;
