# Notice ${notice.revokedBy}

## ${heading}

${notice.title()} is revoked. Treat it as never having been issued.
