/* The tables, and how a database of any earlier version gets to them. */
#ifndef STORE_SQLITE_FILE_SCHEMA_H
#define STORE_SQLITE_FILE_SCHEMA_H

#include "store/sqlite/file/sql.h"

/* The file's version, or 0 for an empty one. Fails, having written nothing, if the file is another
 * program's or a later release's. */
int64_t schema_identify(struct sql *sql);
/* Fails if the tables are damaged, as far as can be seen without reading a large file through. */
void schema_probe(struct sql *sql);
/* Brings a file of that version up to date, all or nothing. */
void schema_migrate(struct sql *sql, int64_t version);

/* Bytes in the file, and those of them that hold something. */
int64_t schema_file_bytes(struct sql *sql);
int64_t schema_used_bytes(struct sql *sql);
/* Shortens the file by up to that many free pages. */
void schema_release_pages(struct sql *sql, int pages);

#endif
