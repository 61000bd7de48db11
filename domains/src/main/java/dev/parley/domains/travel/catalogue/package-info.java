/** What each collection is searched by and each kind of booking is made with, declared as data. */
@NullMarked
package dev.parley.domains.travel.catalogue;

import org.jspecify.annotations.NullMarked;
