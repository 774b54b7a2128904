/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The commands, and the command line as each gets it. */
#ifndef _SPXCTL_COMMAND_H
#define _SPXCTL_COMMAND_H

#include "bytes.h"

/* @options points into @context. @output is "-" unless -o was given. @key is the first of @keys. */
struct spx_args {
	const char *key, *cert, *output, *passphrase_file, *description;
	const char *subject, *days, *request, *at;
	struct spx_list keys, cas, crls;
	const struct spx_params *algorithm;
	struct spx_options options;
	u8 context[SPX_MAX_CONTEXT_SIZE];
	bool twice, cms, der, encrypt, force, full, quiet, check, embed_chain, no_time;
	bool leaf, code_signing, intermediate;
	char **operands;
	int count;
};

/**
 * struct spx_command - a row of the table of commands
 * @name: as typed
 * @usage: what follows the name
 * @summary: one line of help
 * @takes: the options that it takes, as letters of the table in options.c; NULL for bench
 * @needs: those that must be given
 * @least: the fewest operands
 * @most: the most
 * @run: returns an enum spx_status; NULL for bench and help
 */
struct spx_command {
	const char *name, *usage, *summary, *takes, *needs;
	int least, most;
	int (*run)(const struct spx_args *args);
};

/* argv[0] is the command's name. Answers --help, and ends the program on a mistake. */
void spx_parse_args(struct spx_args *args, const struct spx_command *command, int argc,
		    char **argv);

int spx_run_keygen(const struct spx_args *args);
int spx_run_pubkey(const struct spx_args *args);
int spx_run_req(const struct spx_args *args);
int spx_run_cert(const struct spx_args *args);
int spx_run_add(const struct spx_args *args);
int spx_run_sign(const struct spx_args *args);
int spx_run_verify(const struct spx_args *args);
int spx_run_sign_module(const struct spx_args *args);
int spx_run_verify_module(const struct spx_args *args);
int spx_run_insmod(const struct spx_args *args);
int spx_run_show(const struct spx_args *args);
int spx_run_list(const struct spx_args *args);
int spx_run_info(const struct spx_args *args);
int spx_run_selftest(const struct spx_args *args);

/* Before long work: checks -o against the inputs. Returns @flags, with --force. */
unsigned int spx_prepare_output(const struct spx_args *args, unsigned int flags);

/* Writes @der to -o: as it is with --der, and otherwise as PEM. Returns an enum spx_status. */
int spx_write_object(const struct spx_args *args, unsigned int flags, const char *label,
		     const struct spx_bytes *der);

#endif
