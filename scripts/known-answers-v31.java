// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
// Prints the rows of sphincsplus/known-answers-v31.h. Run by scripts/known-answers-v31.

import java.security.MessageDigest;
import java.util.HexFormat;

import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.pqc.crypto.sphincsplus.SPHINCSPlusKeyGenerationParameters;
import org.bouncycastle.pqc.crypto.sphincsplus.SPHINCSPlusKeyPairGenerator;
import org.bouncycastle.pqc.crypto.sphincsplus.SPHINCSPlusParameters;
import org.bouncycastle.pqc.crypto.sphincsplus.SPHINCSPlusPublicKeyParameters;
import org.bouncycastle.pqc.crypto.sphincsplus.SPHINCSPlusSigner;
import org.bouncycastle.util.test.FixedSecureRandom;

class KnownAnswers {
	static final int MESSAGE_SIZE = 33;

	static byte[] count(int length) {
		byte[] bytes = new byte[length];

		for (int i = 0; i < length; i++)
			bytes[i] = (byte)i;
		return bytes;
	}

	// A name with no suffix is robust for Haraka, and simple for the others.
	static SPHINCSPlusParameters parameters(String hash, String size, String kind)
			throws ReflectiveOperationException {
		String bare = hash.equals("haraka") ? "robust" : "simple";
		String field = hash + "_" + size + (kind.equals(bare) ? "" : "_" + kind);

		return (SPHINCSPlusParameters)SPHINCSPlusParameters.class.getField(field).get(null);
	}

	static void printRow(String hash, int n, String speed, String kind) throws Exception {
		String size = 8 * n + speed;
		SPHINCSPlusKeyPairGenerator generator = new SPHINCSPlusKeyPairGenerator();
		SPHINCSPlusSigner signer = new SPHINCSPlusSigner();
		HexFormat hex = HexFormat.of();

		generator.init(new SPHINCSPlusKeyGenerationParameters(
			new FixedSecureRandom(count(3 * n)), parameters(hash, size, kind)));
		AsymmetricCipherKeyPair pair = generator.generateKeyPair();

		// With no random generator, opt_rand is PK.seed.
		signer.init(true, pair.getPrivate());
		byte[] signature = signer.generateSignature(count(MESSAGE_SIZE));

		System.out.printf("\t{ /* sphincs31-%s-%s-%s */\n\t\t\"%s\",\n\t\t\"%s\",\n\t},\n",
			hash, size, kind,
			hex.formatHex(((SPHINCSPlusPublicKeyParameters)pair.getPublic()).getRoot()),
			hex.formatHex(MessageDigest.getInstance("SHA-256").digest(signature)));
	}

	public static void main(String[] arguments) throws Exception {
		for (String hash : new String[] { "sha2", "shake", "haraka" })
			for (String kind : new String[] { "simple", "robust" })
				for (int n = 16; n <= 32; n += 8)
					for (String speed : new String[] { "s", "f" })
						printRow(hash, n, speed, kind);
	}
}
