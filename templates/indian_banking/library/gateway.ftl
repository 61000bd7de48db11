# ${title}

## ${heading}

Debits that show ${payee.code} are collected by the Paysetu payment gateway for ${payee.company}.
