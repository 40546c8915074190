highest_level: int  # 0: baseline, 1: AVX2, 2: AVX-512
