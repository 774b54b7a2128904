# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

# Each of these has a __wrap_ function in faults.c.
fault-wraps := -Wl,--wrap=malloc,--wrap=calloc,--wrap=pthread_create

programs += library-threads
$(O)/library-threads: $(call objects,tests/library/threads.o tests/library/faults.o) $(library)
	$(link) $(fault-wraps),--wrap=spx_hash_update
