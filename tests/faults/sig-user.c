// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Lets a program reach the crypto API's signature driver. Reading spx-sig in
 * debugfs signs an empty message, and writing a signature to it verifies that.
 */
#include <crypto/sig.h>
#include <linux/debugfs.h>
#include <linux/hex.h>
#include <linux/module.h>
#include <linux/slab.h>
#include <linux/string.h>

#define SET	"slh-dsa-sha2-128f"
#define N	16

static char key[8 * N + 1];
module_param_string(key, key, sizeof(key), 0);
MODULE_PARM_DESC(key, "A raw private key of " SET ", in hex");

static u8 raw[4 * N], sig[17088];
static struct dentry *file;

static int use_driver(bool sign)
{
	struct crypto_sig *tfm = crypto_alloc_sig(SET, 0, 0);
	int ret;

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	if (sign)
		ret = crypto_sig_set_privkey(tfm, raw, 4 * N) ?:
		      crypto_sig_sign(tfm, "", 0, sig, sizeof(sig));
	else
		ret = crypto_sig_set_pubkey(tfm, raw + 2 * N, 2 * N) ?:
		      crypto_sig_verify(tfm, sig, sizeof(sig), "", 0);
	crypto_free_sig(tfm);
	return min(ret, 0);
}

static ssize_t sign(struct file *f, char __user *buf, size_t len, loff_t *pos)
{
	memset(sig, 0, sizeof(sig));
	return use_driver(true) ?: simple_read_from_buffer(buf, len, pos, sig, sizeof(sig));
}

static ssize_t verify(struct file *f, const char __user *buf, size_t len, loff_t *pos)
{
	ssize_t ret = simple_write_to_buffer(sig, sizeof(sig), pos, buf, len);

	return ret < 0 ? ret : use_driver(false) ?: ret;
}

static const struct file_operations operations = {
	.owner = THIS_MODULE,
	.read = sign,
	.write = verify,
};

static int __init sig_user_init(void)
{
	if (hex2bin(raw, key, sizeof(raw)))
		return -EINVAL;
	file = debugfs_create_file("spx-sig", 0600, NULL, NULL, &operations);
	return PTR_ERR_OR_ZERO(file);
}

static void __exit sig_user_exit(void)
{
	debugfs_remove(file);
}

module_init(sig_user_init);
module_exit(sig_user_exit);

MODULE_DESCRIPTION("A user of the SLH-DSA signature driver, for tests");
MODULE_LICENSE("Dual BSD/GPL");
