# ${title}

## ${heading}

The ${product.fullName()} has been moved from ${product.printedSeries} to ${product.series}, whatever any edition of its terms says. Circulars for ${product.series} cover it, earlier ones too, and those for ${product.printedSeries} do not.
