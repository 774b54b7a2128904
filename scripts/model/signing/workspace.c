// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Prints each set's name, and the bytes that signing takes with one to four workers. */
#include <err.h>
#include <linux/err.h>
#include <stdio.h>

#include "sphincsplus/params.h"
#include "sphincsplus/slh/operation.h"

int main(void)
{
	for (const struct spx_params *p = spx_sets; p < spx_sets + SPX_SETS; p++) {
		printf("%s", p->name);
		for (unsigned int workers = 1; workers <= 4; workers++) {
			struct spx_slh_key key = { { p, p->family, .setup.threads = workers } };
			struct spx_operation *op;
			struct spx_workers group;

			op = spx_operation_begin(&key, &group, &(struct spx_message){});
			if (IS_ERR(op) || group.size != workers)
				errx(1, "%s: no workspace for %u workers", p->name, workers);
			printf(" %zu", op->size);
			spx_operation_end(op, 0);
		}
		printf("\n");
	}
	return 0;
}
