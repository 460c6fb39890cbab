<!-- What the MuJoCo head camera sees. The origin is base_link: x forward, y left, z up, in metres. -->
<mujoco model="desk">
  <statistic extent="2"/>
  <visual>
    <headlight ambient="0.4 0.4 0.4" diffuse="0.2 0.2 0.2" specular="0 0 0"/>
    <quality offsamples="0" shadowsize="0" numslices="20" numstacks="10" numquads="1"/>
  </visual>
  <asset>
    <texture name="wood" type="2d" builtin="flat" mark="random" random="0.3" width="16" height="256"
             rgb1="0.72 0.55 0.36" markrgb="0.62 0.45 0.28"/>
    <texture name="tiles" type="2d" builtin="checker" width="64" height="64"
             rgb1="0.42 0.44 0.47" rgb2="0.5 0.52 0.55"/>
    <material name="wood" texture="wood" specular="0"/>
    <material name="tiles" texture="tiles" texrepeat="6 6" specular="0"/>
  </asset>
  <default>
    <geom type="box" contype="0" conaffinity="0"/>
  </default>
  <worldbody>
    <light name="lamp" directional="true" dir="0.5 0.3 -1" diffuse="0.5 0.5 0.5" castshadow="false"/>
    <geom name="desk" type="plane" size="0.5 0.8 1" material="wood"/>
    <geom name="floor" type="plane" pos="0 0 -0.75" size="2 2 4" material="tiles"/>
    <geom name="ceiling" type="plane" pos="0 0 1.75" zaxis="0 0 -1" size="2 2 4" rgba="1 1 1 1"/>
    <geom type="plane" pos="2 0 0.5" zaxis="-1 0 0" size="2 2 4" rgba="0.88 0.86 0.8 1"/>
    <geom type="plane" pos="-2 0 0.5" zaxis="1 0 0" size="2 2 4" rgba="0.88 0.86 0.8 1"/>
    <geom type="plane" pos="0 2 0.5" zaxis="0 -1 0" size="2 2 4" rgba="0.78 0.84 0.86 1"/>
    <geom type="plane" pos="0 -2 0.5" zaxis="0 1 0" size="2 2 4" rgba="0.78 0.84 0.86 1"/>
    <geom name="door" pos="1.99 0.9 0.25" size="0.01 0.42 1" rgba="0.5 0.33 0.2 1"/>
    <geom name="window" pos="1.99 -0.7 0.7" size="0.01 0.5 0.4" rgba="0.6 0.8 1 1"/>
    <body name="books" pos="0.42 0.3 0">
      <geom pos="0 0 0.09" size="0.06 0.015 0.09" rgba="0.6 0.15 0.15 1"/>
      <geom pos="0 0.035 0.1" size="0.065 0.018 0.1" rgba="0.15 0.3 0.55 1"/>
      <geom pos="0 0.068 0.08" size="0.06 0.013 0.08" rgba="0.2 0.45 0.25 1"/>
    </body>
    <body name="plant" pos="0.43 -0.32 0">
      <geom type="cylinder" pos="0 0 0.04" size="0.04 0.04" rgba="0.7 0.35 0.2 1"/>
      <geom type="ellipsoid" pos="0 0 0.14" size="0.05 0.05 0.07" rgba="0.2 0.55 0.2 1"/>
    </body>
  </worldbody>
</mujoco>
