device:
  layer: rpi5

image:
  layer: image-rpios
  name: platewatch
  boot_part_size: 200%
  root_part_size: 8G # the passage log lives here

layer:
  base: trixie-minbase
  app: platewatch
