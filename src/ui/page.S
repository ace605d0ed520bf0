/* The page's files, built into the program. */
    .macro asset name, file
    .global \name
    .hidden \name
\name:
    .incbin "\file"
    .byte 0
    .endm

    .section .rodata
    asset page_html, page/index.html
    asset page_css, page/page.css
    asset page_main, page/main.js
    asset page_view, page/view.js
    asset page_server, page/server.js
    asset page_drawing, page/drawing.js
    asset page_model, page/model.js
    .section .note.GNU-stack, "", %progbits
