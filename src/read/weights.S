/* The plan reader's weights, built into the library. XNNPACK may read a little past an array. */
    .section .rodata
    .balign 64
    .global network_weights, network_weights_end
    .hidden network_weights, network_weights_end
network_weights:
    .incbin "weights.bin"
network_weights_end:
    .zero 64
    .section .note.GNU-stack, "", %progbits
