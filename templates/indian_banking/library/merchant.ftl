# ${title}

## ${heading}

${payee.name} is run by ${payee.company}. On a statement its debits can bear either name, or ${payee.shortName()}.
