# METABEGIN
# X-Env-Layer-Name: platewatch
# X-Env-Layer-Category: app
# X-Env-Layer-Desc: The platewatch licence plate reader, installed from a bundle.
#  The image holds no config, device id or password.
# X-Env-Layer-Version: 1.0.0
#
# X-Env-VarPrefix: platewatch
#
# X-Env-Var-bundle:
# X-Env-Var-bundle-Desc: Absolute path of a bundle made by deploy/bundle.sh
# X-Env-Var-bundle-Required: y
# X-Env-Var-bundle-Valid: string
# X-Env-Var-bundle-Set: n
# METAEND
---
mmdebstrap:
  packages:
    - passwd
    - udev
    - python3
    - python3-picamera2
    - python3-gpiozero
    - python3-lgpio
  customize-hooks:
    - chroot "$1" groupadd --force --system gpio
    # Pi OS has such rules; a minimal image may leave the pins and camera buffers to root.
    - |-
      cat >"$1/etc/udev/rules.d/60-platewatch.rules" <<END
      SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"
      SUBSYSTEM=="dma_heap", GROUP="video", MODE="0660"
      END
    - tar -xf "$IGconf_platewatch_bundle" -C "$1/var/tmp"
    - chroot "$1" /var/tmp/platewatch-bundle/deploy/install.sh
    - rm -r "$1/var/tmp/platewatch-bundle"
